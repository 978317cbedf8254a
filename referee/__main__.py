import sys

from referee.commands import main

if __name__ == "__main__":
    sys.exit(main())
