package calcitesuggest.driver.language;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.validate.SqlNameMatcher;
import org.jspecify.annotations.Nullable;

/**
 * Matches names as Calcite does, but first looks a column up by its exact spelling, which is hashed. Calcite would
 * search all columns for each one that a star stands for.
 */
record HashedNames(SqlNameMatcher usual) implements SqlNameMatcher {
    static CalciteCatalogReader in(CalciteCatalogReader catalog) {
        return new CalciteCatalogReader(
                catalog.getRootSchema(),
                new HashedNames(catalog.nameMatcher()),
                catalog.getSchemaPaths(),
                catalog.getTypeFactory(),
                catalog.getConfig()) {};
    }

    @Override
    public @Nullable RelDataTypeField field(RelDataType row, String name) {
        RelDataTypeField exact = row.isDynamicStruct() ? null : row.getField(name, true, false);
        return exact != null ? exact : usual.field(row, name);
    }

    @Override
    public boolean isCaseSensitive() {
        return usual.isCaseSensitive();
    }

    @Override
    public boolean matches(String text, String name) {
        return usual.matches(text, name);
    }

    @Override
    public <K extends List<String>, V> @Nullable V get(Map<K, V> map, List<String> prefix, List<String> names) {
        return usual.get(map, prefix, names);
    }

    @Override
    public String bestString() {
        return usual.bestString();
    }

    @Override
    public int frequency(Iterable<String> names, String name) {
        return usual.frequency(names, name);
    }

    @Override
    public Set<String> createSet() {
        return usual.createSet();
    }
}
