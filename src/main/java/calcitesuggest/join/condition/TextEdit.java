package calcitesuggest.join.condition;

import calcitesuggest.table.KeyForm;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One step of a {@link KeyExpression}. Each does what the SQL function of its name does. */
public sealed interface TextEdit {
    @Nullable
    Object apply(String text);

    /** The steps without an argument. */
    enum Simple implements TextEdit {
        /** Spells a number or a date. */
        CAST,
        TRIM,
        LOWER,
        SAFE_INTEGER;

        @Override
        public @Nullable Object apply(String text) {
            return switch (this) {
                case CAST -> text;
                case TRIM -> KeyForm.TRIMMED.apply(text);
                case LOWER -> text.toLowerCase(Locale.ROOT);
                case SAFE_INTEGER -> KeyForm.INTEGER.apply(text);
            };
        }
    }

    record Replace(String from, String to) implements TextEdit {
        @Override
        public String apply(String text) {
            return text.replace(from, to);
        }
    }

    /** Parts count from 1, and -1 is the last. One that is not there is empty. */
    record SplitPart(String separator, int part) implements TextEdit {
        @Override
        public String apply(String text) {
            List<String> parts = Splitter.on(separator).splitToList(text);
            return part > parts.size() ? "" : parts.get(part < 0 ? parts.size() - 1 : part - 1);
        }
    }

    /** Characters count from 1. */
    record Substring(int from, int length) implements TextEdit {
        @Override
        public String apply(String text) {
            int size = text.codePointCount(0, text.length());
            return text.substring(
                    text.offsetByCodePoints(0, Math.min(size, from - 1)),
                    text.offsetByCodePoints(0, Math.min(size, from - 1 + length)));
        }
    }
}
