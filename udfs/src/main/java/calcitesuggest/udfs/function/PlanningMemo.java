package calcitesuggest.udfs.function;

import calcitesuggest.udfs.table.Session;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.calcite.jdbc.CalcitePrepare;

/** Keeps answers while one statement is planned. Calcite asks several times, and at every level of nesting again. */
public final class PlanningMemo<V> {
    private final LoadingCache<CalcitePrepare.Context, Map<Object, V>> statements =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(() -> new HashMap<>()));

    public V get(CalcitePrepare.Context statement, Object question, Function<Session, V> answer) {
        // Not computeIfAbsent: an answer may need others.
        Map<Object, V> known = statements.getUnchecked(statement);
        V value = known.get(question);
        if (value == null) {
            value = answer.apply(Session.of(statement));
            known.put(question, value);
        }
        return value;
    }
}
