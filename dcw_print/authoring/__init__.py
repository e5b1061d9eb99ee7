"""What authors use besides the pipeline: new, preview, diff, spreadsheets and reports."""
