"""python_folder.py PREFIX: prints the folder in PREFIX/lib where this Python looks for packages, if there is one."""
import pathlib
import site
import sys

prefix = pathlib.Path(sys.argv[1])
for folder in map(pathlib.Path, [*site.getsitepackages(), site.getusersitepackages()]):
    if folder.is_relative_to(prefix / "lib"):
        print(folder.relative_to(prefix))
        break
