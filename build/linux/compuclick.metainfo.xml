<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.compuclick.compuclick</id>
  <name>COMPUCLICK</name>
  <summary>A learning arcade for children of 6 to 14</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Work out the sum, and click the floating answer before time runs out. Or slide the tiles of
      the fifteen puzzle, with hints that know the shortest way. Or fight through a 3D adventure whose
      gates ask Chinese, English, Maths and Social questions.
    </p>
    <p>It needs no account and no network, and runs well on an old PC.</p>
  </description>
  <launchable type="desktop-id">compuclick.desktop</launchable>
  <provides>
    <binary>compuclick</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
