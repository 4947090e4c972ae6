package calcitesuggest.driver.export;

import static java.util.Objects.requireNonNull;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.clean.CellSql;
import calcitesuggest.udfs.function.InstalledFunction;
import calcitesuggest.udfs.sql.BareNames;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.SafeInteger;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.sql.SqlLayout;
import calcitesuggest.udfs.sql.SqlTree;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.base.CharMatcher;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlAsofJoin;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlDialect;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * Writes a query for another system, with none of our functions or views in it. It works on the parsed SQL rather than
 * on a plan, so the result keeps its names and shape and can still be read and edited.
 */
public final class PortableSql extends SqlShuttle {
    private final Session session;
    private final Target target;
    private final SqlDialect dialect;
    private final PortableJoins joins;

    /** Our names match in any letter case, but a quoted name elsewhere does not. */
    private final SetMultimap<String, String> spellings = LinkedHashMultimap.create();

    private PortableSql(Session session, Target target) {
        this.session = session;
        this.target = target;
        this.dialect = target.dialect();
        this.joins = new PortableJoins(target.product());
    }

    /** The query in the target's SQL, or else a comment that says which step stands in the way. */
    public static String of(String query, Session session, Target target) {
        PortableSql writer = new PortableSql(session, target);
        try {
            SqlNode plain = Views.asCtes(writer.withoutFunctions(session.parse(query)), session);
            SqlNode whole = writer.withoutFunctions(plain);
            SqlTree.tableNames(whole).toList().forEach(writer::resolve);
            return SqlLayout.of(requireNonNull(whole.accept(writer)), writer.dialect, target::takesBare);
        } catch (NotPortable e) {
            return "-- " + e.getMessage() + " cannot be written for " + target.name()
                    + ". Save that step with --out, and load the file there.";
        }
    }

    private SqlNode withoutFunctions(SqlNode query) {
        return requireNonNull(query.accept(new SqlShuttle() {
            @Override
            public @Nullable SqlNode visit(SqlCall call) {
                if (call.getKind() == SqlKind.AS && call.operand(0).getKind() == SqlKind.COLLECTION_TABLE) {
                    call.setOperand(0, expand(call.operand(0)));
                    return call;
                }
                return call.getKind() == SqlKind.COLLECTION_TABLE ? Sql.as(expand(call), "t") : super.visit(call);
            }
        }));
    }

    private SqlNode expand(SqlCall table) {
        SqlCall call = table.operand(0);
        String name = call.getOperator().getName().toUpperCase(Locale.ROOT);
        SqlNode plain = InstalledFunction.find(session.catalog().root().plus(), name)
                .flatMap(function -> function.plainSql(call, session))
                .orElseThrow(() -> new NotPortable(name));
        return withoutFunctions(session.parse(session.readable(plain)));
    }

    /** Elsewhere a table has its own name, without the folder or the database that holds it here. */
    private void resolve(SqlIdentifier name) {
        session.catalog().find(name.names).ifPresent(entry -> {
            name.setNames(Util.skip(entry.path(), Math.min(1, entry.schema().size())), null);
            Stream.concat(entry.path().stream(), SqlTable.of(entry, session).columnNames().stream())
                    .forEach(spelling -> spellings.put(Names.fold(spelling), spelling));
        });
    }

    @Override
    public SqlNode visit(SqlIdentifier name) {
        boolean niladic = !name.isComponentQuoted(0) && name.isSimple() && BareNames.isFunction(name.getSimple());
        return niladic ? name : Sql.name(name.names.stream().map(this::spell).toArray(String[]::new));
    }

    private String spell(String name) {
        Set<String> known = spellings.get(Names.fold(name));
        if (known.isEmpty()) {
            known.add(name);
        }
        return known.contains(name) ? name : known.iterator().next();
    }

    @Override
    public SqlNode visit(SqlLiteral literal) {
        if (!(literal instanceof SqlCharStringLiteral string)) {
            return literal;
        }
        return Sql.call(new SqlSpecialOperator("literal", SqlKind.OTHER, SqlOperator.MDX_PRECEDENCE) {
            @Override
            public void unparse(SqlWriter writer, SqlCall call, int left, int right) {
                writer.literal(target.quote(string.getValueAs(String.class)));
            }
        });
    }

    @Override
    public SqlNode visit(SqlDataTypeSpec type) {
        return Objects.requireNonNullElse(dialect.getCastSpec(type.deriveType(validator())), type);
    }

    @Override
    public @Nullable SqlNode visit(SqlCall given) {
        if (given instanceof SqlJoin join
                && join.getJoinType() == JoinType.FULL
                && !dialect.supportsJoinType(JoinRelType.FULL)) {
            throw new NotPortable("FULL JOIN");
        }
        if (given instanceof SqlAsofJoin) {
            return joins.asOf((SqlAsofJoin) requireNonNull(super.visit(given)))
                    .orElseThrow(() -> new NotPortable("This ASOF JOIN"));
        }
        if (PortableJoins.isListOfRows(given)) {
            return joins.listOfRows((SqlCall) requireNonNull(super.visit(given)));
        }
        if (given.getOperator().getName().equalsIgnoreCase(SafeInteger.NAME)) {
            return safeInteger(given.operand(0)).accept(this);
        }
        String name = given.getOperator().getName().toUpperCase(Locale.ROOT);
        if (name.equals("SIMILAR TO")
                && given.operand(1) instanceof SqlCharStringLiteral pattern
                && !target.hasSimilarTo()) {
            String regex = pattern.getValueAs(String.class);
            // Only these two signs mean something else there.
            Optional<SqlNode> test = CharMatcher.anyOf("%_").matchesAnyOf(regex.replaceAll("\\[[^]]*]", ""))
                    ? Optional.empty()
                    : target.matches(given.operand(0), Sql.literal("^(" + regex + ")$"));
            return super.visit((SqlCall) test.orElseThrow(() -> new NotPortable(name)));
        }
        if (name.equals("TO_DATE") && given.operand(1) instanceof SqlCharStringLiteral format) {
            return super.visit((SqlCall) target.date(given.operand(0), format.getValueAs(String.class))
                    .orElseThrow(() -> new NotPortable(name)));
        }
        if (name.equals("||")
                && given.operand(0) instanceof SqlCharStringLiteral text
                && text.getValueAs(String.class).equals(CellSql.UNEXPECTED)
                && target.hasLenientCasts()) {
            throw new NotPortable("A cast that fails on a bad cell");
        }
        if (name.equals("SPLIT_PART")) {
            if (!target.hasSplitPart()) {
                throw new NotPortable(name);
            }
            return super.visit(
                    (SqlCall) Sql.function(name, given.getOperandList().toArray(SqlNode[]::new)));
        }
        SqlNode call = super.visit(target.rewrite(given));
        // Only a SELECT's own LIMIT is written in the dialect's way.
        if (call instanceof SqlOrderBy ordered && ordered.query instanceof SqlSelect select) {
            select.setOrderBy(ordered.orderList);
            select.setOffset(ordered.offset);
            select.setFetch(ordered.fetch);
            return select;
        }
        return call;
    }

    private SqlNode safeInteger(SqlNode text) {
        SqlNode isNumber = target.matches(text, Sql.literal(KeyForm.WHOLE_NUMBER.pattern()))
                .orElseThrow(() -> new NotPortable(SafeInteger.NAME));
        RelDataType whole = CalciteTypes.type(new Column("", DataType.DECIMAL), session.types());
        return Sql.caseWhen(isNumber, Sql.cast(Sql.call(SqlStdOperatorTable.TRIM, text), whole), Sql.literal(null));
    }

    private SqlValidator validator() {
        CalciteCatalogReader names = new CalciteCatalogReader(
                session.catalog().root(), List.of(), session.types(), CalciteConnectionConfig.DEFAULT);
        return SqlValidatorUtil.newValidator(
                SqlStdOperatorTable.instance(), names, session.types(), SqlValidator.Config.DEFAULT);
    }

    private static final class NotPortable extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotPortable(String step) {
            super(step);
        }
    }
}
