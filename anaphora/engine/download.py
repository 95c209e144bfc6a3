"""The process that installs a package: `python -m anaphora.engine.download NAME VERSION`.

rattler's threads outlive its work, and now and then crash a Python that is shutting down. So it is
kept out of the user's process, and this one ends without shutting down.
"""

import asyncio
import os
import shutil
import sys

import rattler.package_streaming
from filelock import FileLock

from anaphora.engine.installation import Package


def _install(package: Package) -> None:
    """Install `package`, unless a concurrent `setup` does so first.

    Conda builds cannot be moved, so this works in place under a lock, and marks the folder as
    installed last. Whatever an interrupted attempt left is unmarked, and is removed here.
    """
    was_broken = package.is_installed
    package.folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{package.folder}.lock"):
        if package.is_installed and not was_broken:
            return
        (package.folder / "installed").unlink(missing_ok=True)
        shutil.rmtree(package.folder, ignore_errors=True)
        asyncio.run(_fetch(package))
        (package.folder / "installed").touch()


async def _fetch(package: Package) -> None:
    downloads = package.folder / "downloads"
    gateway = rattler.Gateway(cache_dir=downloads / "index")
    spec = f"{package.name}=={package.version}"
    if package.with_dependencies:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(
            ["conda-forge"], [spec], gateway=gateway, virtual_packages=machine
        )
        await rattler.install(records, package.folder, downloads, show_progress=False)
    else:
        (found,) = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
        await rattler.package_streaming.download_and_extract(
            rattler.Client(), str(found[0].url), package.folder / "files", found[0].sha256
        )
    shutil.rmtree(downloads)


if __name__ == "__main__":
    name, version, *flags = sys.argv[1:]
    try:
        _install(Package(name, version, "with-dependencies" in flags))
    except Exception as error:  # rattler's errors share no narrower base
        print(error, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
