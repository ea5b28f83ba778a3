import sys

from partydice.cli import main

if __name__ == "__main__":
    sys.exit(main())
