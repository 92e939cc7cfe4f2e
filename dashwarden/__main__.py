from dashwarden.launcher import main

main()
