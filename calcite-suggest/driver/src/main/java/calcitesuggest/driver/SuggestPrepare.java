package calcitesuggest.driver;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.language.Conversion;
import calcitesuggest.udfs.table.Session;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.interpreter.Context;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.linq4j.Linq4j;
import org.apache.calcite.linq4j.function.Function1;
import org.apache.calcite.plan.Contexts;
import org.apache.calcite.plan.ConventionTraitDef;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.plan.volcano.VolcanoPlanner;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.prepare.CalcitePrepareImpl;
import org.apache.calcite.rel.RelCollationTraitDef;
import org.apache.calcite.rel.metadata.DefaultRelMetadataProvider;
import org.apache.calcite.rel.metadata.MetadataHandlerProvider;
import org.apache.calcite.rel.metadata.ProxyingMetadataHandlerProvider;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParser;

/** Prepares statements as Calcite does, with our view statements, our planning and plain error messages. */
final class SuggestPrepare extends CalcitePrepareImpl {

    private static final MetadataHandlerProvider BY_REFLECTION =
            new ProxyingMetadataHandlerProvider(DefaultRelMetadataProvider.INSTANCE);

    @Override
    public <T> CalciteSignature<T> prepareSql(Context context, Query<T> query, Type elementType, long maxRowCount) {
        return Cancelling.whilePlanning(
                        (AvaticaConnection) context.getDataContext().getQueryProvider())
                .during(() -> prepare(context, query, elementType, maxRowCount));
    }

    /** Plans a statement as the connection itself would. */
    CalciteSignature<?> prepare(CalciteConnection connection, String sql) {
        Context context = connection.createPrepareContext();
        Dummy.push(context);
        try {
            return prepareSql(context, Query.of(sql), Object[].class, -1);
        } finally {
            Dummy.pop(context);
        }
    }

    private <T> CalciteSignature<T> prepare(Context context, Query<T> query, Type elementType, long maxRowCount) {
        if (query.sql == null) {
            return super.prepareSql(context, query, elementType, maxRowCount);
        }
        try {
            // Calcite answers the exact text "SELECT 1" by itself, under a name of its own.
            CalciteSignature<T> prepared =
                    super.prepareSql(context, Query.of(query.sql + "\n"), elementType, maxRowCount);
            return prepared.statementType == Meta.StatementType.OTHER_DDL ? withoutResult(query.sql) : prepared;
        } catch (RuntimeException e) {
            throw Diagnosis.ofParsing(e);
        }
    }

    @Override
    public void executeDdl(Context context, SqlNode statement) {
        if (!new ViewCommands(context).run(statement)) {
            throw new SuggestException(Code.BAD_SQL, "Settings are read-only here.");
        }
    }

    /** What validates and plans a query that is not to run. */
    PreparingStatement statement(Context context) {
        CalciteCatalogReader catalog = new CalciteCatalogReader(
                context.getRootSchema(), context.getDefaultSchemaPath(), context.getTypeFactory(), context.config());
        return getPreparingStmt(context, Object[].class, catalog, newPlanner(context));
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
        return List.of(SuggestPrepare::newPlanner);
    }

    /** Without rules: loading them takes long, and few statements have a part that needs them. */
    private static RelOptPlanner newPlanner(Context context) {
        RelOptPlanner planner = new VolcanoPlanner(Contexts.of(context.config()));
        planner.setExecutor(RexUtil.EXECUTOR);
        planner.addRelTraitDef(ConventionTraitDef.INSTANCE);
        planner.addRelTraitDef(RelCollationTraitDef.INSTANCE);
        return planner;
    }

    @Override
    protected PreparingStatement getPreparingStmt(
            Context context, Type elementType, CalciteCatalogReader catalog, RelOptPlanner planner) {
        RelOptCluster cluster = createCluster(planner, Conversion.rexBuilder(context.getTypeFactory()));
        // Calcite would compile its metadata handlers. Until it optimises, it calls them too seldom to repay that.
        cluster.setMetadataQuerySupplier(() -> new RelMetadataQuery(BY_REFLECTION));
        return new PreparingStatement(this, context, catalog, cluster);
    }
}
