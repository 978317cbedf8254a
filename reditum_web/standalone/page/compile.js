/** Run by the build, in Deno beside Pyodide's files: turns the modules in a ZIP into bytecode. */

const COMPILE = `
import importlib.util, marshal, zipfile

UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/in.zip") as source, zipfile.ZipFile("/out.zip", "w") as target:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            # Only Pyodide's own modules read their docstrings.
            level = 0 if "pyodide/" in name else 2
            code = compile(data, name, "exec", dont_inherit=True, optimize=level)
            name, data = name + "c", UNCHECKED + marshal.dumps(code)
        target.writestr(zipfile.ZipInfo(name), data)
`;

const { Deno } = /** @type {any} */ (globalThis);
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
const pyodide = await loadPyodide({ indexURL: Deno.cwd(), env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/in.zip", Deno.readFileSync("in.zip"));
pyodide.runPython(COMPILE);
Deno.writeFileSync("out.zip", pyodide.FS.readFile("/out.zip"));

export {};
