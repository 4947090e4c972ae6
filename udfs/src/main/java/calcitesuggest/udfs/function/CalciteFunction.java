package calcitesuggest.udfs.function;

import static java.util.Objects.requireNonNull;

import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.table.Session;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Iterables;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.DataContext;
import org.apache.calcite.adapter.enumerable.CallImplementor;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.linq4j.tree.Expression;
import org.apache.calcite.linq4j.tree.Expressions;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.schema.FunctionParameter;
import org.apache.calcite.schema.ImplementableFunction;
import org.apache.calcite.schema.TableFunction;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/** Presents one of our functions to Calcite. */
public final class CalciteFunction implements TableFunction, ImplementableFunction {
    private final SuggestFunction function;
    private final Models models;

    /** Calcite asks for a call's columns several times while it plans one statement. */
    private final LoadingCache<CalcitePrepare.Context, Map<List<?>, List<Column>>> plannedColumns =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(() -> new HashMap<>()));

    public CalciteFunction(SuggestFunction function, Models models) {
        this.function = function;
        this.models = models;
    }

    @Override
    public List<FunctionParameter> getParameters() {
        List<Parameter> parameters = function.signature().parameters();
        return IntStream.range(0, parameters.size())
                .<FunctionParameter>mapToObj(i -> new Declared(i, parameters.get(i)))
                .toList();
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory types, List<? extends @Nullable Object> arguments) {
        CalcitePrepare.Context planning = CalcitePrepare.Dummy.peek();
        Map<List<?>, List<Column>> known = plannedColumns.getUnchecked(planning);
        List<Column> columns = known.get(arguments);
        if (columns == null) {
            columns = function.columns(call(arguments, Session.of(planning)));
            known.put(arguments, columns);
        }
        return CalciteTypes.rowType(columns, types);
    }

    @Override
    public Type getElementType(List<? extends @Nullable Object> arguments) {
        return Object[].class;
    }

    /** The columns that the call multiplies, given its arguments in a plan. */
    public Set<Integer> multipliedColumns(RexCall planned, Session session) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (RexNode operand : planned.getOperands()) {
            arguments.add(RexUtil.removeCast(operand) instanceof RexLiteral literal ? literal.getValue2() : null);
        }
        return function.multipliedColumns(call(arguments, session));
    }

    @Override
    public CallImplementor getImplementor() {
        return (translator, call, nullAs) -> {
            List<Expression> arguments = new ArrayList<>();
            for (RexNode operand : call.getOperands()) {
                arguments.add(
                        operand.isA(SqlKind.DEFAULT)
                                ? Expressions.constant(null)
                                : Expressions.box(translator
                                        .translateList(List.of(operand))
                                        .get(0)));
            }
            return Expressions.call(
                    CalciteFunction.class,
                    "run",
                    DataContext.ROOT,
                    Expressions.constant(function.signature().name()),
                    Expressions.newArrayInit(Object.class, arguments));
        };
    }

    /** What the generated code calls. */
    public static Enumerable<@Nullable Object[]> run(DataContext execution, String name, @Nullable Object[] arguments) {
        CalciteFunction installed = Iterables.getFirst(
                Iterables.filter(requireNonNull(execution.getRootSchema()).getFunctions(name), CalciteFunction.class),
                null);
        return requireNonNull(installed).run(execution, Arrays.asList(arguments));
    }

    private Enumerable<@Nullable Object[]> run(DataContext execution, List<@Nullable Object> arguments) {
        CalciteConnection connection = (CalciteConnection) execution.getQueryProvider();
        Call call = call(arguments, new Session(connection.createPrepareContext(), execution));
        return CalciteTypes.enumerable(
                () -> function.rows(call), CalciteTypes.rowType(function.columns(call), execution.getTypeFactory()));
    }

    private Call call(List<? extends @Nullable Object> arguments, Session session) {
        return new Call(function.signature(), arguments, session, models);
    }

    private record Declared(int position, Parameter parameter) implements FunctionParameter {
        @Override
        public int getOrdinal() {
            return position;
        }

        /** Calcite matches these in their exact case, and by default reads a bare name as upper case. */
        @Override
        public String getName() {
            return parameter.name().toUpperCase(Locale.ROOT);
        }

        /** While planning, Calcite passes on a literal only to a parameter that has a Java type. */
        @Override
        public RelDataType getType(RelDataTypeFactory types) {
            return types.createJavaType(
                    switch (parameter.kind()) {
                        case COUNT -> Integer.class;
                        case FLAG -> Boolean.class;
                        default -> String.class;
                    });
        }

        @Override
        public boolean isOptional() {
            return !parameter.required();
        }
    }
}
