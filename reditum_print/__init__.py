"""The Reditum print kit. Its public interface is the `reditum-print` command."""
