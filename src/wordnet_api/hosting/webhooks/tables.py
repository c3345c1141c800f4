from wordnet_api.hosting.outbox.tables import QueuedRow


class DeliveryRow(QueuedRow, table=True):
    """A feed entry that the receiver has yet to accept. Its `id` is its webhook-id."""

    __tablename__ = "deliveries"

    player_id: str
    entry: str
