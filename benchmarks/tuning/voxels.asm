; Division and table reads: a landscape in perspective, column by column.
; expect: 6527
%define FRAMES 4000
%include "frame.inc"
frame:  mov si, 319
.column: mov di, 199
        mov cx, 8
.ray:   lea ax, [si - 160]
        imul cx
        sar ax, 7
        mov bx, cx
        add bx, bp
        imul bx, ax
        xor bl, bh
        and bx, 31
        mov ax, 60
        sub ax, bx
        shl ax, 6
        cwd
        idiv cx
.fill:  cmp ax, di
        jge .hidden
        imul dx, di, 320
        xchg dx, di
        add di, si
        mov [es:di], bl
        mov di, dx
        dec di
        jmp .fill
.hidden: inc cx
        cmp cx, 160
        jne .ray
        dec si
        jns .column
        ret
