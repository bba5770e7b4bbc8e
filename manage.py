#!/usr/bin/env python
from okeysite.cli import main

if __name__ == "__main__":
    main()
