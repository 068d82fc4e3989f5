"""The browser's back end. It runs under Pyodide, and reaches the browser through `host` alone."""
