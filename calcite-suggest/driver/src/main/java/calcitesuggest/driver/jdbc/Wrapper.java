package calcitesuggest.driver.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stands before one of Avatica's JDBC objects, mends some of its methods and passes on the rest. It is a proxy because
 * Calcite's classes cannot be extended, and JDBC's interfaces have over five hundred methods.
 */
abstract class Wrapper implements InvocationHandler {
    private static final Object[] NO_ARGUMENTS = {};

    private final Object wrapped;

    /** A call of a JDBC method. */
    @SuppressWarnings("ArrayRecordComponent") // calls are never compared
    record Call(
            Object proxy,
            Object wrapped,
            Method method,
            @Nullable Object[] arguments) {
        String name() {
            return method.getName();
        }

        int number(int position) {
            return (Integer) requireNonNull(arguments[position]);
        }

        <T> Optional<T> argument(int position, Class<T> type) {
            return position < arguments.length && type.isInstance(arguments[position])
                    ? Optional.of(type.cast(arguments[position]))
                    : Optional.empty();
        }

        /** Lets Avatica answer. */
        @Nullable
        Object proceed() throws SQLException {
            try {
                return method.invoke(wrapped, arguments);
            } catch (ReflectiveOperationException e) {
                Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
                Throwables.throwIfInstanceOf(thrown, SQLException.class);
                Throwables.throwIfUnchecked(thrown);
                throw new IllegalStateException(thrown);
            }
        }
    }

    Wrapper(Object wrapped) {
        this.wrapped = wrapped;
    }

    abstract @Nullable Object answer(Call call) throws SQLException;

    final <T> T as(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(Wrapper.class.getClassLoader(), new Class<?>[] {type}, this));
    }

    @Override
    public final @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws SQLException {
        Call call = new Call(proxy, wrapped, method, arguments == null ? NO_ARGUMENTS : arguments);
        try {
            return switch (method.getName()) {
                case "equals" -> proxy == call.arguments()[0];
                case "unwrap" ->
                    call.argument(0, Class.class)
                                    .filter(type -> isJdbcFace(type, proxy))
                                    .isPresent()
                            ? proxy
                            : call.proceed();
                default -> answer(call);
            };
        } catch (SQLException | RuntimeException | AssertionError | StackOverflowError e) {
            if (Arrays.asList(method.getExceptionTypes()).contains(SQLException.class)) {
                throw SqlStates.exception(e);
            }
            throw e;
        }
    }

    private static boolean isJdbcFace(Class<?> type, Object proxy) {
        return type.isInstance(proxy) && type.getPackageName().equals("java.sql");
    }
}
