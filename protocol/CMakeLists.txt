gloam_library(gloam_protocol FOLDERS . USES gloam_common PACKAGES libenet>=1.3.17)
