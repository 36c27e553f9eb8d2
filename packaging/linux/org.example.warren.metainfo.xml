<?xml version="1.0" encoding="UTF-8"?>
<!-- The format demands a domain and a home page. Warren has neither, so both use the reserved example.org. -->
<component type="desktop-application">
  <id>org.example.warren</id>
  <name>Warren</name>
  <summary>Generate dungeon floors from room templates and a graph</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Warren is an editor for level designers. You draw room templates and a graph of rooms, and it builds floors from
      them as you edit. When a floor cannot be built it says why and offers the fix.
    </p>
    <p>
      It places keys, plates and switches, proves that the dungeon cannot be lost, lets you play it, and exports it to
      your game.
    </p>
  </description>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">warren-editor.desktop</launchable>
  <provides>
    <binary>warren-editor</binary>
    <binary>warren</binary>
    <mediatype>application/x-warren-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
