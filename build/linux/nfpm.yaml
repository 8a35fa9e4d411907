name: compuclick
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: The COMPUCLICK developers <developers@compuclick.invalid>
license: MIT
description: |
  learning arcade for children of 6 to 14
  Click the floating answer before time runs out, solve the fifteen puzzle,
  or fight through a 3D adventure whose gates ask school questions.
  It needs no account and no network, and runs well on an old PC.
depends:
  - ${LIBRARIES}
  - fonts-noto-cjk
  - espeak-ng
recommends:
  - fonts-noto-color-emoji
  - libgl1
  - xdg-utils
suggests:
  - fonts-noto-core
contents:
  - src: build/out/work-linux/usr
    dst: /usr
    type: tree
