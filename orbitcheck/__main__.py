import sys

from orbitcheck.cli import program

if __name__ == "__main__":
    sys.exit(program())
