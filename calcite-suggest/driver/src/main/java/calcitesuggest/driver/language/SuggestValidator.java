package calcitesuggest.driver.language;

import static java.util.Objects.requireNonNull;

import calcitesuggest.Cancellation;
import calcitesuggest.table.Column;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.grammar.ExtraOperators;
import calcitesuggest.udfs.grammar.Nodes;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.sql.SqlTree;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.adapter.java.JavaTypeFactory;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.prepare.CalciteSqlValidator;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.runtime.CalciteException;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlBasicTypeNameSpec;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperatorTable;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUnknownLiteral;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeCoercionRule;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.apache.calcite.sql.util.SqlOperatorTables;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Calcite's validator, with our operators and casts, and the meaning of what our grammar adds. */
public final class SuggestValidator extends CalciteSqlValidator {
    private static final Pattern NAMELESS = Pattern.compile("EXPR\\$[0-9]+");

    private final UnionByName unions = new UnionByName();
    private final Recursions recursions = new Recursions();
    private final Set<SqlSelect> resolved = Sets.newIdentityHashSet();

    public SuggestValidator(
            CalciteCatalogReader catalog, CalciteConnectionConfig settings, UnaryOperator<Config> changes) {
        super(
                SqlOperatorTables.chain(
                        new Operators(settings.fun(SqlOperatorTable.class, SqlStdOperatorTable.instance())), catalog),
                HashedNames.in(catalog),
                (JavaTypeFactory) catalog.getTypeFactory(),
                changes.apply(Config.DEFAULT
                        .withConformance(settings.conformance())
                        .withDefaultNullCollation(settings.defaultNullCollation())
                        .withTypeCoercionFactory(Coercion::new)
                        .withIdentifierExpansion(true)));
    }

    /** This one lets a boolean be cast to a number. */
    @Override
    public SqlTypeMappingRule getTypeMappingRule() {
        return SqlTypeCoercionRule.lenientInstance();
    }

    @Override
    @SuppressWarnings("NullAway") // null only for null
    protected SqlNode performUnconditionalRewrites(@Nullable SqlNode node, boolean underFrom) {
        Cancellation.poll();
        if (node instanceof SqlSelect select) {
            SelectNames.nameItems(select);
        } else if (node instanceof SqlCall call) {
            unions.wrapBranches(call);
            return expanded(call, underFrom);
        } else if (node instanceof SqlUnknownLiteral literal
                && Set.of("DATE", "TIME", "TIMESTAMP").contains(literal.tag)) {
            return moment(literal);
        }
        return super.performUnconditionalRewrites(node, underFrom);
    }

    private SqlNode expanded(SqlCall call, boolean underFrom) {
        SqlNode rewritten = super.performUnconditionalRewrites(Shorthands.expand(call), underFrom);
        if (rewritten instanceof SqlWithItem item) {
            recursions.note(item);
        }
        return rewritten;
    }

    /** Without parentheses, these are columns. Calcite would silently give its function's value for such a column. */
    @Override
    public @Nullable SqlCall makeNullaryCall(SqlIdentifier name) {
        return Set.of("USER", "PI").contains(Util.last(name.names).toUpperCase(Locale.ROOT))
                ? null
                : super.makeNullaryCall(name);
    }

    @Override
    public void validateWithItem(SqlWithItem item) {
        super.validateWithItem(item);
        recursions.check(item, getValidatedNodeType(item.query));
    }

    /** A cast takes more spellings than a literal does, such as a day without its time. */
    private SqlNode moment(SqlUnknownLiteral literal) {
        try {
            return resolveLiteral(literal);
        } catch (CalciteException unusual) {
            return SqlStdOperatorTable.CAST.createCall(
                    literal.getParserPosition(),
                    Sql.literal(literal.getValue()),
                    Shorthands.type(SqlTypeName.valueOf(literal.tag)));
        }
    }

    @Override
    public RelDataType deriveType(SqlValidatorScope scope, SqlNode node) {
        Cancellation.poll();
        if (node instanceof SqlCall call) {
            Arithmetic.typeParameter(call, scope, this);
        }
        if (node instanceof SqlBasicCall call
                && call.isA(Set.of(SqlKind.SUM, SqlKind.AVG))
                && call.operandCount() == 1
                && !Nodes.isStar(call.operand(0))
                && SqlTypeUtil.isInterval(deriveType(scope, call.operand(0)))) {
            call.setOperator(
                    call.getKind() == SqlKind.SUM
                            ? AggregateFunctions.SUM_OF_INTERVALS
                            : AggregateFunctions.AVG_OF_INTERVALS);
        }
        // A NUMERIC with no scale keeps the decimals that it is given. Calcite's has none.
        if (node instanceof SqlCall cast
                && cast.isA(Set.of(SqlKind.CAST, SqlKind.SAFE_CAST))
                && cast.operand(1) instanceof SqlDataTypeSpec spec
                && spec.getTypeNameSpec() instanceof SqlBasicTypeNameSpec type
                && type.getTypeName().getSimple().equals(SqlTypeName.DECIMAL.name())
                && type.getPrecision() == RelDataType.PRECISION_NOT_SPECIFIED) {
            SqlNode value = cast.operand(0);
            RelDataType given = value instanceof SqlDynamicParam
                    ? unknownType
                    : Coercion.ofLiteral(value, typeFactory).orElseGet(() -> deriveType(scope, value));
            int scale =
                    (SqlTypeUtil.isExactNumeric(given) ? given : SuggestTypeFactory.anyDecimal(typeFactory)).getScale();
            cast.setOperand(
                    1,
                    SqlTypeUtil.convertTypeToSpec(
                            typeFactory.createSqlType(SqlTypeName.DECIMAL, Column.MAX_PRECISION, scale)));
        }
        return super.deriveType(scope, node);
    }

    @Override
    protected void validateSelect(SqlSelect select, RelDataType targetRowType) {
        unions.writeItems(select, this);
        super.validateSelect(select, targetRowType);
    }

    /** This comes right after FROM, and so is the first to know the columns. */
    @Override
    protected void validateWhereClause(SqlSelect select) {
        if (resolved.add(select)) {
            if (select.getSelectList().stream()
                    .anyMatch(item -> SqlUtil.isCallTo(item, ExtraOperators.EXCLUDE_AND_REPLACE))) {
                SelectNames.replaceItems(select, itemsOf(select));
            }
            JoinKeys.resolve(select, this);
            SelectNames.resolve(select, this);
            recursions.widen(select, this);
        }
        super.validateWhereClause(select);
    }

    @Override
    protected void validateGroupClause(SqlSelect select) {
        SqlNodeList keys = select.getGroup();
        if (keys != null && keys.size() == 1 && isAll(keys.get(0))) {
            List<SqlNode> items = itemsOf(select).stream()
                    .map(SqlUtil::stripAs)
                    .filter(item ->
                            !isAggregateOrWindow(item) && SqlTree.nodes(item).anyMatch(SqlIdentifier.class::isInstance))
                    .map(item ->
                            SqlTree.nodes(item).anyMatch(part -> part.isA(SqlKind.QUERY)) ? item : Nodes.copy(item))
                    .toList();
            select.setGroupBy(new SqlNodeList(items, keys.getParserPosition()));
        }
        super.validateGroupClause(select);
    }

    /** The items of a SELECT, with each star spelled out. */
    List<SqlNode> itemsOf(SqlSelect select) {
        return select.getSelectList().stream()
                .flatMap(item -> Nodes.isStar(item) ? columnsOf(item, select) : Stream.of(item))
                .toList();
    }

    private Stream<SqlNode> columnsOf(SqlNode star, SqlSelect select) {
        if (star instanceof SqlCall call && call.getOperator().equals(ExtraOperators.EXCLUDE_AND_REPLACE)) {
            List<SqlNode> columns =
                    new ArrayList<>(columnsOf(call.operand(0), select).toList());
            List<String> names = columns.stream()
                    .map(column -> SqlValidatorUtil.alias(column, 0))
                    .toList();
            for (SqlNode replacement : call.<SqlNodeList>operand(1)) {
                columns.set(
                        Names.indexOfColumn(SqlValidatorUtil.alias(replacement, 0), names, "the result"), replacement);
            }
            return columns.stream();
        }
        SqlNodeList columns = expandStar(SqlNodeList.of(star), select, false);
        requireNonNull(getRawSelectScope(select)).setExpandedSelectList(null);
        return columns.stream();
    }

    private static boolean isAggregateOrWindow(SqlNode item) {
        return SqlTree.nodes(item)
                .anyMatch(part ->
                        part instanceof SqlCall call && call.getOperator().isAggregator());
    }

    @Override
    protected void validateOrderList(SqlSelect select) {
        SqlNodeList keys = select.getOrderList();
        boolean descending = keys != null && keys.size() == 1 && keys.get(0).getKind() == SqlKind.DESCENDING;
        if (keys != null && keys.size() == 1 && isAll(descending ? ((SqlCall) keys.get(0)).operand(0) : keys.get(0))) {
            List<SqlNode> positions = IntStream.rangeClosed(
                            1, requireNonNull(getNamespace(select)).getRowType().getFieldCount())
                    .mapToObj(Sql::literal)
                    .map(position -> descending ? Sql.call(SqlStdOperatorTable.DESC, position) : position)
                    .toList();
            select.setOrderBy(new SqlNodeList(positions, keys.getParserPosition()));
        }
        super.validateOrderList(select);
    }

    private static boolean isAll(SqlNode key) {
        return key instanceof SqlCall call && call.getOperator().equals(ExtraOperators.ALL);
    }

    /** A result's row type, with names for the columns that VALUES and UNNEST leave without. */
    public static RelDataType withNames(RelDataType row, RelDataTypeFactory types) {
        List<String> names = row.getFieldList().stream()
                .map(field -> NAMELESS.matcher(field.getName()).matches()
                        ? "column" + (field.getIndex() + 1)
                        : field.getName())
                .toList();
        return types.createStructType(RelOptUtil.getFieldTypeList(row), names);
    }
}
