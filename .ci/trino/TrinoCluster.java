import io.trino.plugin.memory.MemoryPlugin;
import io.trino.server.testing.TestingTrinoServer;

/** Runs a Trino coordinator and two workers on loopback, and writes their JDBC URL to the given file. */
void main(String[] arguments) throws Exception {
    TestingTrinoServer coordinator = TestingTrinoServer.builder()
            .addProperty("node-scheduler.include-coordinator", "false")
            .build();
    coordinator.installPlugin(new MemoryPlugin());
    for (int i = 0; i < 2; i++) {
        TestingTrinoServer.builder()
                .setCoordinator(false)
                .setDiscoveryUri(coordinator.getBaseUrl())
                .build()
                .installPlugin(new MemoryPlugin());
    }
    while (coordinator.refreshNodes().getActiveNodes().size() < 3) {
        Thread.sleep(200);
    }
    coordinator.createCatalog("memory", "memory");
    Files.writeString(Path.of(arguments[0]), "jdbc:trino://" + coordinator.getAddress() + "/memory");
    Thread.currentThread().join();
}
