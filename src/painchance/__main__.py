"""`python -m painchance`."""

from painchance.cli.main import main

if __name__ == "__main__":
    main()
