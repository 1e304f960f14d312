; A bit reader: unpacks noise as if it were LZ data, with short copies.
; expect: F7ED
%define FRAMES 4000
%include "frame.inc"
frame:  imul bx, bp, 12345
        mov dl, 80h
.item:  call bit
        jc .match
        mov al, bh
        stosb
        jmp .more
.match: mov cx, 1
        call bit
        adc cx, cx
        call bit
        adc cx, cx
        movzx ax, bl
        mov si, di
        sub si, ax
        dec si
        es rep movsb
.more:  cmp di, 64000
        jb .item
        ret
bit:    add dl, dl
        jnz .ready
        imul bx, 25173
        add bx, 13849
        mov dl, bh
        stc
        adc dl, dl
.ready: ret
