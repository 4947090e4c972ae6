package calcitesuggest.udfs.function;

import org.apache.calcite.sql.type.SqlTypeName;

/** A named argument of a function. Checking and help follow from this one declaration. */
public record Parameter(String name, Kind kind, boolean required, String description) {
    public static final Parameter TABLE = required("t", Kind.TABLE, "a table, view, CTE or subquery");
    public static final Parameter TOP = optional("top", Kind.COUNT, "how many suggestions to give");
    public static final Parameter EXACT = optional("exact", Kind.FLAG, "count on whole tables, however large");

    /** What an argument holds. */
    public enum Kind {
        TABLE(SqlTypeName.VARCHAR, "a table's name, a subquery in parentheses, or either as a string"),
        SCHEMA(SqlTypeName.VARCHAR, "a schema's name, bare or as a string"),
        COLUMNS(SqlTypeName.VARCHAR, "a list of columns as a string"),
        TEXT(SqlTypeName.VARCHAR, "a string"),
        COUNT(SqlTypeName.INTEGER, "a whole number"),
        FLAG(SqlTypeName.BOOLEAN, "TRUE or FALSE");

        private final SqlTypeName type;
        private final String wording;

        Kind(SqlTypeName type, String wording) {
            this.type = type;
            this.wording = wording;
        }

        public SqlTypeName type() {
            return type;
        }

        public String wording() {
            return wording;
        }
    }

    public static Parameter required(String name, Kind kind, String description) {
        return new Parameter(name, kind, true, description);
    }

    public static Parameter optional(String name, Kind kind, String description) {
        return new Parameter(name, kind, false, description);
    }
}
