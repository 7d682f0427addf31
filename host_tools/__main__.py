import sys

from cupkeeper_host.cli import main

sys.exit(main())
