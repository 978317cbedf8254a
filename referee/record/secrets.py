from referee.record.seen import public_record as public_record
