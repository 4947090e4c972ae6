import io.airlift.discovery.server.testing.TestingDiscoveryServer;
import io.trino.plugin.memory.MemoryPlugin;
import io.trino.server.testing.TestingTrinoServer;

static final int WORKERS = 2;

/** Runs a Trino coordinator and its workers on loopback, and writes their JDBC URL to the given file. */
void main(String[] arguments) throws InterruptedException {
    try {
        Files.writeString(Path.of(arguments[0]), "jdbc:trino://" + start().getAddress() + "/memory?user=tester");
    } catch (Exception e) {
        e.printStackTrace();
        // The nodes that did start would keep the program alive.
        Runtime.getRuntime().halt(1);
    }
    Thread.currentThread().join();
}

TestingTrinoServer start() throws InterruptedException {
    URI discovery = new TestingDiscoveryServer("testing").getBaseUrl();
    TestingTrinoServer coordinator = node(discovery, true);
    for (int i = 0; i < WORKERS; i++) {
        node(discovery, false);
    }
    while (coordinator.refreshNodes().getActiveNodes().size() <= WORKERS) {
        Thread.sleep(200);
    }
    coordinator.createCatalog("memory", "memory");
    return coordinator;
}

TestingTrinoServer node(URI discovery, boolean coordinator) {
    TestingTrinoServer node = TestingTrinoServer.builder()
            .setEnvironment("testing")
            .setDiscoveryUri(discovery)
            .setCoordinator(coordinator)
            .setProperties(coordinator ? Map.of("node-scheduler.include-coordinator", "false") : Map.of())
            .build();
    node.installPlugin(new MemoryPlugin());
    return node;
}
