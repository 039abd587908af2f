from tacbench.cli import main

raise SystemExit(main())
