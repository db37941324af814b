package dev.cartouche.nonogram.formats;

import java.util.List;
import java.util.Map;

/** An element of a parsed document. Its name is in lower case, and its text holds no references. */
record XmlElement(
    String name, int line, Map<String, String> attributes, List<XmlElement> children, String text) {
  List<XmlElement> all(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }

  String attribute(String key, String otherwise) {
    return attributes.getOrDefault(key, otherwise);
  }
}
