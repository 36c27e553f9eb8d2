<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warren-project">
    <comment>Warren project</comment>
    <sub-class-of type="application/json"/>
    <icon name="warren"/>
    <glob pattern="*.warren"/>
  </mime-type>
</mime-info>
