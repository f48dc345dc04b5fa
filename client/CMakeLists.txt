gloam_library(gloam_headless FOLDERS net bots USES gloam_server m)
