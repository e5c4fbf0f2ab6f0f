from denota.cli.app import main

main()
