gloam_library(gloam_common FOLDERS . USES m Threads::Threads
              PACKAGES libcjson>=1.7.15 libsodium>=1.0.18 libutf8proc>=2.4 zlib>=1.2.11
                       libzstd>=1.4.8)
