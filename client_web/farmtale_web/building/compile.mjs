// node compile.mjs RUNTIME JOBS: compiles Python with the very Python that the page will run.
// JOBS is a folder. Each NAME.py in it begins with a line that names it, and becomes NAME.pyc.

import { pathToFileURL } from "node:url";

const [runtime, jobs] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/jobs", jobs);
python.runPython(`
import marshal, warnings
from importlib.util import MAGIC_NUMBER
from pathlib import Path

warnings.simplefilter("ignore")
for job in list(Path("/jobs").glob("*.py")):
    name, _, source = job.read_bytes().partition(b"\\n")
    code = compile(source, name.decode(), "exec", dont_inherit=True)
    job.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
