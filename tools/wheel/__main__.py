"""What `python -m pagemark` runs once Pagemark is installed."""

from pagemark import _main

if __name__ == "__main__":
    _main()
