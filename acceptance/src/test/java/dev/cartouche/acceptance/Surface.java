package dev.cartouche.acceptance;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noConstructors;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.lang.ArchRule;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;

/** What a jar that authors compile against must not publish, if it is to grow and break nobody. */
@SuppressWarnings("ImmutableEnumChecker") // ArchUnit's rules are immutable, but do not say so.
enum Surface {
  RECORD(noTypeIs("a record", JavaClass::isRecord)),
  ENUM(noTypeIs("an enum", JavaClass::isEnum)),
  SEALED(noTypeIs("sealed", type -> type.reflect().isSealed())),
  EXTENSIBLE(noTypeIs("neither final nor abstract", Surface::isExtensible)),
  NAME_CLASH(noTypeIs("named like a type of java.base", Surface::clashes)),
  CONSTRUCTOR(noConstructors().should(be(describe("published", Surface::isPublished)))),
  INLINABLE_CONSTANT(noFieldIs("a constant that javac would inline", Surface::isInlinable)),
  VARIABLE(noFieldIs("a variable", field -> !isConstant(field))),
  FOREIGN_TYPE(
      noMembers().should(be(describe("published with a type that is not", Surface::leaksAType))));

  final ArchRule rule;

  Surface(ArchRule rule) {
    this.rule = rule;
  }

  static boolean isPublished(JavaClass type) {
    return isVisible(type) && type.getEnclosingClass().map(Surface::isPublished).orElse(true);
  }

  private static boolean isPublished(JavaMember member) {
    return isVisible(member) && isPublished(member.getOwner());
  }

  private static boolean isVisible(HasModifiers thing) {
    return has(thing, JavaModifier.PUBLIC) || has(thing, JavaModifier.PROTECTED);
  }

  private static ArchRule noTypeIs(String what, Predicate<JavaClass> test) {
    return noClasses()
        .should(be(describe(what, (JavaClass type) -> isPublished(type) && test.test(type))));
  }

  private static ArchRule noFieldIs(String what, Predicate<JavaField> test) {
    return noFields()
        .should(be(describe(what, (JavaField field) -> isPublished(field) && test.test(field))));
  }

  private static boolean isExtensible(JavaClass type) {
    return !type.isInterface()
        && !has(type, JavaModifier.FINAL)
        && !has(type, JavaModifier.ABSTRACT);
  }

  private static boolean isConstant(JavaField field) {
    return has(field, JavaModifier.STATIC) && has(field, JavaModifier.FINAL);
  }

  private static boolean isInlinable(JavaField field) {
    JavaClass type = field.getRawType();
    return isConstant(field) && (type.isPrimitive() || type.isEquivalentTo(String.class));
  }

  /** Two imports on demand that hold one name make it ambiguous. */
  private static boolean clashes(JavaClass type) {
    Module base = Object.class.getModule();
    return type.isTopLevelClass()
        && base.getPackages().stream()
            .filter(base::isExported)
            .map(name -> Class.forName(base, name + "." + type.getSimpleName()))
            .anyMatch(other -> other != null && Modifier.isPublic(other.getModifiers()));
  }

  /** A library's or the host's type in a signature would tie authors to its versions. */
  private static boolean leaksAType(JavaMember member) {
    List<String> ours = List.of("java.", "dev.cartouche.spi.", "dev.cartouche.kit.");
    return isPublished(member)
        && member.getAllInvolvedRawTypes().stream()
            .map(JavaClass::getBaseComponentType)
            .filter(type -> !type.isPrimitive())
            .anyMatch(
                type ->
                    !isPublished(type)
                        || (!type.getPackage().equals(member.getOwner().getPackage())
                            && ours.stream().noneMatch(type.getName()::startsWith)));
  }

  private static boolean has(HasModifiers thing, JavaModifier modifier) {
    return thing.getModifiers().contains(modifier);
  }
}
