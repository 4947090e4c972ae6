package calcitesuggest.driver;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.plan.Checkpoint;
import calcitesuggest.driver.plan.DirectPlan;
import calcitesuggest.driver.plan.DirectResult;
import calcitesuggest.driver.plan.PushdownProgram;
import calcitesuggest.udfs.next.Hint;
import calcitesuggest.udfs.next.NextStepsRule;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.base.CharMatcher;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.calcite.adapter.enumerable.EnumerableConvention;
import org.apache.calcite.adapter.enumerable.EnumerableRel;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.interpreter.Context;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.linq4j.Linq4j;
import org.apache.calcite.linq4j.function.Function1;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.prepare.CalcitePrepareImpl;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.runtime.Bindable;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlExplain;
import org.apache.calcite.sql.SqlExplainFormat;
import org.apache.calcite.sql.SqlExplainLevel;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql2rel.SqlRexConvertlet;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.sql2rel.StandardConvertletTable;
import org.apache.calcite.tools.Program;
import org.jspecify.annotations.Nullable;

/** Prepares statements as Calcite does, with our commands, our planning and plain error messages. */
final class SuggestPrepare extends CalcitePrepareImpl {
    @Override
    public <T> CalciteSignature<T> prepareSql(Context context, Query<T> query, Type elementType, long maxRowCount) {
        return Cancelling.whilePlanning(
                        (AvaticaConnection) context.getDataContext().getQueryProvider())
                .during(() -> prepare(context, query, elementType, maxRowCount));
    }

    private <T> CalciteSignature<T> prepare(Context context, Query<T> query, Type elementType, long maxRowCount) {
        if (query.sql == null) {
            return super.prepareSql(context, query, elementType, maxRowCount);
        }
        String sql = CharMatcher.whitespace().or(CharMatcher.is(';')).trimTrailingFrom(query.sql);
        if (sql.isEmpty()) {
            throw new SuggestException(Code.BAD_SQL, "The statement is empty.");
        }
        if (new ViewCommands(context).run(sql)) {
            return withoutResult(sql);
        }
        try {
            return super.prepareSql(context, Query.of(Commands.expand(sql)), elementType, maxRowCount);
        } catch (RuntimeException e) {
            throw Diagnosis.ofParsing(e);
        }
    }

    @Override
    public void executeDdl(Context context, SqlNode statement) {
        throw new SuggestException(Code.BAD_SQL, "Settings are read-only here.");
    }

    private static <T> CalciteSignature<T> withoutResult(String sql) {
        return new CalciteSignature<>(
                sql,
                List.of(),
                Map.of(),
                null,
                List.of(),
                Meta.CursorFactory.OBJECT,
                null,
                List.of(),
                -1,
                statement -> Linq4j.emptyEnumerable(),
                Meta.StatementType.OTHER_DDL);
    }

    /** Calcite reads a view's SQL with this, whatever the connection's settings. */
    @Override
    protected SqlParser createParser(String sql) {
        return SqlParser.create(sql, Session.of(Dummy.peek()).parserConfig());
    }

    @Override
    protected List<Function1<Context, RelOptPlanner>> createPlannerFactories() {
        return List.of(context -> PushdownProgram.newPlanner(context.config()));
    }

    @Override
    protected CalcitePreparingStmt getPreparingStmt(
            Context context, Type elementType, CalciteCatalogReader catalog, RelOptPlanner planner) {
        RelOptCluster cluster = createCluster(planner, new RexBuilder(context.getTypeFactory()));
        PushdownProgram.putOffCompiling(cluster);
        return new Statement(this, context, catalog, cluster);
    }

    private static final class Statement extends CalcitePreparingStmt {
        private @Nullable String explained;

        Statement(SuggestPrepare prepare, Context context, CalciteCatalogReader catalog, RelOptCluster cluster) {
            super(
                    prepare,
                    context,
                    catalog,
                    context.getTypeFactory(),
                    context.getRootSchema(),
                    EnumerableRel.Prefer.ARRAY,
                    cluster,
                    EnumerableConvention.INSTANCE,
                    Statement::convertlet);
        }

        /** SYSTEM_USER would tell a server's clients which account runs it. */
        private static @Nullable SqlRexConvertlet convertlet(SqlCall call) {
            return call.getOperator().equals(SqlStdOperatorTable.SYSTEM_USER)
                    ? (context, unused) -> context.getRexBuilder().makeCall(SqlStdOperatorTable.CURRENT_USER)
                    : StandardConvertletTable.INSTANCE.get(call);
        }

        @Override
        @SuppressWarnings("rawtypes") // as Calcite declares it
        public PreparedResult prepareSql(SqlNode query, Class runtime, SqlValidator validator, boolean validate) {
            if (query.isA(SqlKind.DML)) {
                throw new SuggestException(Code.BAD_SQL, "Files and databases are read-only here.");
            }
            Diagnosis.checkTableFunctions(query, context.getRootSchema());
            // Taken now, since validation rewrites the query in place.
            explained =
                    query instanceof SqlExplain explain ? Session.of(context).text(explain.getExplicandum()) : null;
            try {
                return super.prepareSql(query, runtime, validator, validate);
            } catch (CalciteContextException e) {
                Catalog catalog = new Catalog(context.getRootSchema(), context.getDefaultSchemaPath());
                throw Diagnosis.ofValidation(e, query, validator, catalog);
            }
        }

        @Override
        protected SqlToRelConverter getSqlToRelConverter(
                SqlValidator validator, CatalogReader catalog, SqlToRelConverter.Config config) {
            // A long IN list stays a list, which a source can run, rather than becoming a join.
            return super.getSqlToRelConverter(validator, catalog, config.withInSubQueryThreshold(Integer.MAX_VALUE));
        }

        /** The rule runs only here, so that other statements pay nothing for it. */
        @Override
        protected PreparedResult createPreparedExplanation(
                @Nullable RelDataType resultType,
                RelDataType parameters,
                @Nullable RelRoot root,
                SqlExplainFormat format,
                SqlExplainLevel detail) {
            PreparedResult plan = super.createPreparedExplanation(resultType, parameters, root, format, detail);
            if (explained == null || root == null || format != SqlExplainFormat.TEXT) {
                return plan;
            }
            NextStepsRule.Config rule =
                    new NextStepsRule.Config(() -> Session.of(context), Optional.empty(), NextStepsRule.DEFAULT_BUDGET);
            String text = plan.getCode()
                    + rule.hintsFor(explained).stream().map(Hint::text).collect(Collectors.joining());
            return new PreparedExplain(resultType, parameters, root, format, detail) {
                @Override
                public Bindable<?> getBindable(Meta.CursorFactory cursor) {
                    return statement ->
                            Linq4j.singletonEnumerable(cursor.style == Meta.Style.ARRAY ? new String[] {text} : text);
                }
            };
        }

        /** There are none, and Calcite would connect to every database to look. */
        @Override
        protected List<CalciteSchema.LatticeEntry> getLattices() {
            return List.of();
        }

        @Override
        protected PreparedResult implement(RelRoot root) {
            return DirectPlan.of(root.project())
                    .<PreparedResult>map(plan -> new DirectResult(
                            plan, root, requireNonNull(parameterRowType), requireNonNull(fieldOrigins)))
                    .orElseGet(() -> super.implement(root.withRel(Checkpoint.insertInto(root.rel))));
        }

        @Override
        protected RelRoot trimUnusedFields(RelRoot root) {
            return DirectPlan.of(root.rel).isPresent() ? root : super.trimUnusedFields(root);
        }

        @Override
        protected Program getProgram() {
            return new PushdownProgram();
        }
    }
}
