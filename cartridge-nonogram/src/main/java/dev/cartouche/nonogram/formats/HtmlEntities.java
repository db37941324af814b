package dev.cartouche.nonogram.formats;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The HTML names for characters that titles use: all of Latin-1, and common punctuation. */
final class HtmlEntities {
  private static final Pattern REFERENCE = Pattern.compile("&(#?\\w{1,10});");
  private static final Map<String, Integer> CODES = new HashMap<>();

  static {
    // Each list names consecutive characters.
    name(0x22, "quot");
    name(0x26, "amp apos");
    name(0x3C, "lt equals gt");
    name(
        0xA0,
        """
        nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr
        deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest
        Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml
        ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig
        agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml
        eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml
        """);
    name(0x152, "OElig oelig");
    name(0x160, "Scaron scaron");
    name(0x2013, "ndash mdash");
    name(0x2018, "lsquo rsquo sbquo");
    name(0x201C, "ldquo rdquo bdquo");
    name(0x2020, "dagger Dagger bull");
    name(0x2026, "hellip");
    name(0x20AC, "euro");
    name(0x2122, "trade");
    name(0x2665, "hearts");
  }

  private HtmlEntities() {}

  /** Replaces named and numbered references; one that means nothing stays as it is. */
  static String decode(String text) {
    if (text.indexOf('&') < 0) {
      return text;
    }
    return REFERENCE
        .matcher(text)
        .replaceAll(
            reference -> {
              int code = codeOf(reference.group(1));
              return Matcher.quoteReplacement(
                  Character.isValidCodePoint(code) ? Character.toString(code) : reference.group());
            });
  }

  private static int codeOf(String name) {
    if (name.matches("#[0-9]{1,7}")) {
      return Integer.parseInt(name.substring(1));
    }
    if (name.matches("#[xX]\\p{XDigit}{1,6}")) {
      return Integer.parseInt(name.substring(2), 16);
    }
    return CODES.getOrDefault(name, -1);
  }

  private static void name(int first, String names) {
    int code = first;
    for (String name : names.strip().split("\\s+", -1)) {
      CODES.put(name, code++);
    }
  }
}
