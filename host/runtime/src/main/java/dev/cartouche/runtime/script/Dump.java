package dev.cartouche.runtime.script;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Region;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;

/** The line of JSON that {@code dump} prints. */
final class Dump {
  private Dump() {}

  static String of(Regions regions, SoundLog soundLog) {
    Map<String, Object> dump = new LinkedHashMap<>();
    dump.put("regions", regions.all().stream().map(Dump::fieldsOf).toList());
    dump.put("sounds", soundLog.takeSounds());
    dump.put("vibrations", soundLog.takeVibrations());
    return Json.line(dump);
  }

  private static Map<String, Object> fieldsOf(Region region) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", region.id());
    fields.put("role", region.role());
    fields.put("label", region.label());
    fields.put("value", region.value());
    fields.put("enabled", region.enabled());
    fields.put("x", rounded(region.bounds().x()));
    fields.put("y", rounded(region.bounds().y()));
    fields.put("w", rounded(region.bounds().width()));
    fields.put("h", rounded(region.bounds().height()));
    return fields;
  }

  /** To a hundredth, and without a fraction where there is none. */
  private static BigDecimal rounded(double length) {
    BigDecimal rounded =
        BigDecimal.valueOf(length).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
    return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
  }
}
