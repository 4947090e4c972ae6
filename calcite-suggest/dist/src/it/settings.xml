<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes released libraries and plugins from the user's repository rather than download them again. Our own
     snapshots can only come from the scratch repository. -->
<settings>
  <profiles>
    <profile>
      <id>downloaded</id>
      <repositories>
        <repository>
          <id>downloaded</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>downloaded</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>downloaded</activeProfile>
  </activeProfiles>
</settings>
