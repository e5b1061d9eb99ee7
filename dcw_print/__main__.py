"""`python -m dcw_print` runs the command line."""

from dcw_print.cli import main

if __name__ == "__main__":
    main()
