gloam_library(gloam_common FOLDERS . PACKAGES libcjson libsodium zlib libzstd)
