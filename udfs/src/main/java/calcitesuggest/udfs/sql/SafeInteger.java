package calcitesuggest.udfs.sql;

import calcitesuggest.table.KeyForm;
import org.jspecify.annotations.Nullable;

/** {@code SAFE_INTEGER(text)}: the whole number that the text spells, or NULL. Unlike a cast, it never fails. */
public final class SafeInteger {
    public static final String NAME = "SAFE_INTEGER";

    private SafeInteger() {}

    public static @Nullable Long eval(@Nullable String text) {
        return (Long) KeyForm.INTEGER.apply(text);
    }
}
