package calcitesuggest.driver.catalog;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.lookup.LikePattern;
import org.apache.calcite.schema.lookup.Lookup;
import org.apache.calcite.schema.lookup.Named;
import org.jspecify.annotations.Nullable;

/** Finds the schema {@code a.b} also under the one name {@code "a.b"}, as tools write it. It lists none. */
public record DottedNames(List<Lookup<? extends Schema>> starts) implements Lookup<Schema> {
    @Override
    public @Nullable Schema get(String name) {
        return starts.stream()
                .map(start -> below(start, name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A folder's own name may hold dots too, so each dot is tried. */
    private static @Nullable Schema below(Lookup<? extends Schema> schemas, String name) {
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            Named<? extends Schema> parent = schemas.getIgnoreCase(name.substring(0, dot));
            if (parent != null) {
                Lookup<? extends Schema> children = parent.entity().subSchemas();
                Named<? extends Schema> child = children.getIgnoreCase(name.substring(dot + 1));
                Schema found = child == null ? below(children, name.substring(dot + 1)) : child.entity();
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    @Override
    public @Nullable Named<Schema> getIgnoreCase(String name) {
        Schema schema = get(name);
        return schema == null ? null : new Named<>(name, schema);
    }

    @Override
    public Set<String> getNames(LikePattern pattern) {
        return Set.of();
    }
}
