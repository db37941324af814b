package dev.cartouche.web.regex;

import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;

/** A Java pattern, compiled by the browser. */
public final class BrowserRegex {
  /** Where a match must lie. */
  public enum Extent {
    ANYWHERE,
    AT_START,
    WHOLE
  }

  /** Text that has been copied to JavaScript, once for all the searches in it. */
  public static final class Subject {
    private final JSString text;

    public Subject(String text) {
      this.text = JSString.valueOf(text);
    }
  }

  private final RegexTranslation translation;
  private final JSObject searching;
  private @Nullable JSObject starting;
  private @Nullable JSObject whole;

  public BrowserRegex(String pattern, int flags) {
    translation = new RegexTranslation(pattern, flags);
    JSObject compiled = compile(translation.source(), "g");
    if (compiled == null) {
      throw new PatternSyntaxException("The browser cannot read the pattern", pattern, -1);
    }
    searching = compiled;
  }

  /** The name of each group from the first on, which is empty if it has none. */
  public List<String> groups() {
    return translation.groups();
  }

  /** The start and end of the match and of each group, -1 for one not used; or null. */
  public int @Nullable [] match(Subject subject, int from, Extent extent) {
    Int32Array bounds = run(compiled(extent), subject.text, from, groups().size());
    return bounds == null ? null : bounds.copyToJavaArray();
  }

  private @Nullable JSObject compiled(Extent extent) {
    if (extent == Extent.AT_START && starting == null) {
      starting = compile(translation.source(), "y");
    } else if (extent == Extent.WHOLE && whole == null) {
      whole = compile("(?:" + translation.source() + ")$", "y");
    }
    return extent == Extent.ANYWHERE ? searching : extent == Extent.WHOLE ? whole : starting;
  }

  @JSBody(
      params = {"source", "flag"},
      script = "try { return new RegExp(source, 'dv' + flag); } catch (e) { return null; }")
  private static native @Nullable JSObject compile(String source, String flag);

  @JSBody(
      params = {"regex", "text", "from", "groups"},
      script =
          """
          regex.lastIndex = from;
          var match = regex.exec(text);
          if (!match) return null;
          var bounds = new Int32Array(2 * groups + 2).fill(-1);
          for (var i = 0; i <= groups; i++) {
            bounds.set((i ? match.indices.groups['g' + i] : match.indices[0]) || [], 2 * i);
          }
          return bounds;
          """)
  private static native @Nullable Int32Array run(
      @Nullable JSObject regex, JSString text, int from, int groups);
}
