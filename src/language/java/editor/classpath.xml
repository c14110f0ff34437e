<?xml version="1.0" encoding="UTF-8"?>
<classpath>
  <classpathentry kind="src" path="" including="{stem}.java" excluding=".editor/"/>
  <classpathentry kind="src" path=".editor"/>
  <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
  <classpathentry kind="output" path=".classes"/>
</classpath>
