from normwer.cli.main import main

main(prog_name="normwer")
