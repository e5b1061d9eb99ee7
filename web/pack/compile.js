/** Compiles a folder's Python with Pyodide's own, which saves each visitor seconds. */

import { loadPyodide } from "pyodide";

const [folder, optimize] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/packages", folder);
python.runPython(`
import pathlib, py_compile
root = pathlib.Path("/packages")
for file in list(root.rglob("*.py")):
    py_compile.compile(
        file, file.with_suffix(".pyc"), str(file.relative_to(root)), doraise=True,
        optimize=${optimize}, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    file.unlink()
`);
