package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.udfs.table.Deadline;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.calcite.avatica.remote.Service;
import org.jspecify.annotations.Nullable;

/** The work for one request, which other threads may weigh and stop. */
final class Job implements Runnable {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The processor time in which a job must notice that it was stopped. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    interface Work {
        Service.Response in(Job job) throws Exception;
    }

    private final Work work;
    private final CompletableFuture<Service.Response> answer = new CompletableFuture<>();
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final List<AtomicBoolean> statementFlags = new CopyOnWriteArrayList<>();

    private @Nullable Thread thread;
    private long allocatedBefore;
    private long processorTimeAtStop;

    Job(Work work) {
        this.work = work;
    }

    /** It fails as soon as the job is stopped, though the work may take a moment more to end. */
    CompletableFuture<Service.Response> answer() {
        return answer;
    }

    @Override
    public void run() {
        try {
            runOn(Thread.currentThread());
            Deadline deadline = new Deadline(stopped, Long.MAX_VALUE);
            deadline.check();
            answer.complete(deadline.during(this::work));
        } catch (RuntimeException | Error e) {
            answer.completeExceptionally(e);
        } finally {
            runOn(null);
        }
    }

    private Service.Response work() {
        try {
            return work.in(this);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private synchronized void runOn(@Nullable Thread running) {
        thread = running;
        allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Makes a stop reach a running statement, which watches a flag of its own. */
    void onStopRaise(AtomicBoolean flag) {
        statementFlags.add(flag);
        if (stopped.get()) {
            flag.set(true);
        }
    }

    synchronized void stop(SuggestException reason) {
        if (answer.completeExceptionally(reason)) {
            stopped.set(true);
            statementFlags.forEach(flag -> flag.set(true));
            processorTimeAtStop = thread == null ? 0 : THREADS.getThreadCpuTime(thread.getId());
        }
    }

    boolean isStopped() {
        return stopped.get();
    }

    /** The bytes that it has allocated so far, which is the most that it can be holding; 0 unless it is running. */
    synchronized long allocated() {
        return thread == null ? 0 : THREADS.getThreadAllocatedBytes(thread.getId()) - allocatedBefore;
    }

    /**
     * Whether it ran on after a stop, and was ended by force. Regular expressions, windows and parts of Calcite's
     * planner look at no flag, and can run for years.
     */
    @SuppressWarnings({"deprecation", "removal"})
    synchronized boolean killIfRunaway() {
        if (thread == null
                || !stopped.get()
                || THREADS.getThreadCpuTime(thread.getId()) - processorTimeAtStop < GRACE.toNanos()
                || isInitializingClass(thread)) {
            return false;
        }
        try {
            thread.stop();
        } catch (UnsupportedOperationException | NoSuchMethodError fromJava20) {
            // The thread runs on, and keeps its place among the connections.
        }
        return true;
    }

    /** A class that failed to initialize would stay broken for everyone. */
    private static boolean isInitializingClass(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
    }
}
