gloam_library(gloam_common FOLDERS . USES m PACKAGES libcjson libsodium libutf8proc zlib libzstd)
